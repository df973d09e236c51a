// Requests to the API. A refusal comes back as an Error with a sentence for the reader.

import { t } from "../i18n.js";

export class Refused extends Error {
  /** @param {string} clause @param {number} status 0 if there was no answer. */
  constructor(clause, status) {
    super(clause[0].toUpperCase() + clause.slice(1) + (/[.?!]$/.test(clause) ? "" : "."));
    this.status = status;
  }
}

/** A GET, or with a body a POST. @param {string} path @param {object | Blob} [body] */
export async function ask(path, body) {
  const type = body instanceof Blob ? "text/plain" : "application/json";
  const request = body && {
    method: "POST",
    headers: { "Content-Type": type },
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  const response = await fetch(`/api/v1${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response || !answer) throw new Refused(t("The server could not be reached. Try again."), 0);
  if (!response.ok) throw new Refused(answer.detail, response.status);
  return answer;
}

/** The sentence of a refusal. Any other error is a fault, and goes on. @param {unknown} error */
export function whyRefused(error) {
  if (error instanceof Refused) return error.message;
  throw error;
}
