// Why there is no answer. `option` names the field at fault; `mayRetry` says that nothing typed is.
export class Refusal extends Error {
  constructor({ message, option, mayRetry = false }) {
    super();
    Object.assign(this, { message, option, mayRetry });
  }
}
