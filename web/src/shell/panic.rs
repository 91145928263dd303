//! What the page says after a panic. Yew may be mid-render then, so this uses the bare DOM.

use std::cell::RefCell;

use gloo_utils::{body, document};
use wasm_bindgen::JsValue;

thread_local! {
    static LAST_GOOD_LINK: RefCell<String> = RefCell::new("#".to_owned());
}

pub fn set_last_good_link(fragment: &str) {
    LAST_GOOD_LINK.set(fragment.to_owned());
}

pub fn install() {
    yew::set_custom_panic_hook(Box::new(|panic| drop(explain(&panic.to_string()))));
}

fn explain(cause: &str) -> Result<(), JsValue> {
    let notice = document().create_element("div")?;
    notice.set_class_name("crash");
    notice.set_attribute("role", "alert")?;
    let add = |tag, text| {
        let element = document().create_element(tag)?;
        element.set_text_content(Some(text));
        notice.append_child(&element).map(|_| element)
    };
    add("h1", "Vereda has stopped")?;
    add("p", "This is a fault in the program, not in anything you did.")?;
    let last_good = LAST_GOOD_LINK.take();
    for (text, fragment) in [("Reopen the last good link", &*last_good), ("Start afresh", "#")] {
        let link = add("a", text)?;
        link.set_attribute("href", fragment)?;
        // A change of fragment alone would not restart the program.
        link.set_attribute("onclick", "setTimeout(() => location.reload())")?;
    }
    add("pre", cause)?;
    body().replace_children_with_node_1(&notice);
    Ok(())
}
