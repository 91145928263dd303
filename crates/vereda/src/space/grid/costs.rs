use crate::{Error, WALL};

/// What some kinds of ground cost. A unit's costs go before the map's, and a kind that neither
/// lists costs its own number.
///
/// ```
/// use vereda::Costs;
///
/// let walker = Costs::from_pairs([(2, 0.5), (3, Costs::WALL)])?;
/// assert_eq!([1, 2].map(|kind| walker.get(kind)), [None, Some(0.5)]);
/// assert!(Costs::from_pairs([(2, 0.0)]).is_err());
/// # Ok::<(), vereda::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Costs(pub(super) Vec<(u8, f64)>);

impl Costs {
    /// The cost of ground that is a wall in every rule.
    pub const WALL: f64 = f64::INFINITY;
    /// The lowest cost of ground or of a portal.
    pub const LEAST: f64 = 0.001;
    /// The highest.
    pub const MOST: f64 = 10_000.0;

    /// A table that lists no kind.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// A table of kinds, each with its cost.
    ///
    /// # Errors
    /// As for [`Self::set`].
    pub fn from_pairs(pairs: impl IntoIterator<Item = (u8, f64)>) -> Result<Self, Error> {
        let mut costs = Self::new();
        pairs.into_iter().try_for_each(|(kind, cost)| costs.set(kind, cost))?;
        Ok(costs)
    }

    /// Gives a kind its cost.
    ///
    /// # Errors
    /// The kind is 0, which is always a wall, or the cost is neither [`Self::WALL`] nor from
    /// [`Self::LEAST`] to [`Self::MOST`]. The table is then unchanged.
    pub fn set(&mut self, kind: u8, cost: f64) -> Result<(), Error> {
        if kind == WALL {
            return Err(Error::CostOfWall);
        } else if !(Self::is_valid(cost) || cost == Self::WALL) {
            return Err(Error::BadCost { kind, cost });
        }
        match self.place_of(kind) {
            Ok(place) => self.0[place].1 = cost,
            Err(place) => self.0.insert(place, (kind, cost)),
        }
        Ok(())
    }

    /// Takes a kind off the list.
    pub fn remove(&mut self, kind: u8) {
        self.0.retain(|&(listed, _)| listed != kind);
    }

    /// The cost of a kind, if it is listed.
    pub fn get(&self, kind: u8) -> Option<f64> {
        self.place_of(kind).ok().map(|place| self.0[place].1)
    }

    /// Each kind that is listed, in ascending order, with its cost.
    pub fn iter(&self) -> impl Iterator<Item = (u8, f64)> {
        self.0.iter().copied()
    }

    /// Whether no kind is listed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_valid(cost: f64) -> bool {
        (Self::LEAST..=Self::MOST).contains(&cost)
    }

    fn place_of(&self, kind: u8) -> Result<usize, usize> {
        self.0.binary_search_by_key(&kind, |&(listed, _)| listed)
    }
}
