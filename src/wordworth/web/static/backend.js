// How a request reaches Python: here, by the server. The static site has another file of this name.

import { Refusal } from "./refusal.js";

// The server's messages then come in pieces, which `worded` puts together.
const IN_PIECES = "application/x.wordworth-page+json";

// Return the Response to a command's options, which are JSON. `onWait` may be told of slow work.
export const send = (command, body, { signal, csv }) =>
  fetch(`api/v1/${command}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", Accept: csv ? "text/csv" : IN_PIECES },
    body,
    signal,
  }).catch(() => {
    throw new Refusal({ message: "the server does not answer; check that wordworth serve is still running", mayRetry: true });
  });
