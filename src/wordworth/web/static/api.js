// The page's only way to the server.

export class Refusal extends Error {
  constructor({ message, option }) {
    super(inPageWords(message));
    this.option = option;
  }
}

// Messages are written for the command line too; here a flag is a field.
export function inPageWords(message) {
  const plain = message
    .replace(/; (--nearest lists more|allow more with --time.*)/, "")
    .replace(/--list /, "the list ")
    .replace(/--with\b/, "“with”")
    .replace(/(^|\s)--([a-z-]+)/g, (_, space, name) => space + name.replace("-", " "));
  return plain[0].toUpperCase() + plain.slice(1);
}

const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));

export async function post(command, options = {}, { signal, onBusy, csv } = {}) {
  const given = Object.entries(options).filter(([, value]) => value !== "" && value != null);
  for (;;) {
    const response = await fetch(`api/v1/${command}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: csv ? "text/csv" : "application/json" },
      body: JSON.stringify(Object.fromEntries(given)),
      signal,
    }).catch(() => {
      throw new Refusal({ message: "the server does not answer; check that wordworth serve is still running" });
    });
    if (response.ok) return csv ? response.text() : response.json();
    if (response.status !== 503) {
      const refused = await response.json().catch(() => ({ error: { message: response.statusText } }));
      throw new Refusal(refused.error);
    }
    onBusy?.();
    await pause(1 + Math.random() * 2);
  }
}
