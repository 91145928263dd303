import { expect } from "@playwright/test";

/** Matches an error that has this code, and these words in its message. */
export const failure = (code, words) => expect.objectContaining({ code, message: expect.stringContaining(words) });
