// Requests to the server. A refusal is thrown, with a sentence for the player.

import { t } from "../i18n.js";

export class Refusal extends Error {
  /**
   * @param {string} detail @param {number} status 0 when there was no answer.
   * @param {any} [answer] Its whole JSON.
   */
  constructor(detail, status, answer) {
    super(detail[0].toUpperCase() + detail.slice(1) + (/[.?!]$/.test(detail) ? "" : "."));
    this.status = status;
    this.answer = answer;
  }
}

/** A file goes as text, any other body as JSON.
 * @param {string} method @param {string} path @param {object | Blob} [body] @returns {Promise<any>} */
export async function ask(method, path, body) {
  const request = {
    method,
    headers: {
      "Content-Type": body instanceof Blob ? "text/plain" : "application/json",
      // A page's offer of a rematch ends when the page is left, and a program's does not.
      "X-Capicua-Page": "1",
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    // A change is completed even if the page is being left.
    keepalive: method !== "GET" && !(body instanceof Blob),
  };
  const response = await fetch(`/api/v1${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && (answer || response.status === 204)) return answer;
  const detail = answer?.detail ?? t("The server could not be reached. Try again.");
  throw new Refusal(detail, response?.status ?? 0, answer);
}

/**
 * The player, who becomes a guest if need be.
 * @param {string} [reader] The id of the player whom a form was drawn for; empty for a newcomer.
 * @returns {Promise<import("../wire.js").Me>}
 */
export async function player(reader, name = "") {
  const me = await ask("GET", "/me").catch((error) => {
    if (!(error instanceof Refusal) || error.status !== 401) throw error;
  });
  // A newcomer may have become a guest since. The server checks a posted form likewise.
  if (reader ? reader !== String(me?.id) : reader === "" && me?.username) {
    const detail = t(
      "you were signed out, or signed in as someone else, after this page was opened; nothing was changed",
    );
    throw new Refusal(detail, 409);
  }
  if (!me) return (await ask("POST", "/guests", { name })).player;
  return name && name !== me.name ? ask("PATCH", "/me", { name }) : me;
}

/** The sentence of a refusal. Any other error is a fault, and is thrown on. @param {unknown} error */
export function reason(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
