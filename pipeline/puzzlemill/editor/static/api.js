// Requests to the server, and saying so when it has gone.

import { make } from "./dom.js";
import { dialog } from "./messages.js";
import { known } from "./schema.js";

export class Refusal extends Error {
  constructor(status, problems) {
    super(problems[0]?.text);
    this.status = status;
    this.problems = problems;
  }
}

export const [GONE, STALE, EXPIRED] = [0, 409, 410];
let goneNotice = null;

function sayGone() {
  if (goneNotice) return;
  goneNotice = dialog("The editor has stopped");
  goneNotice.body.append(
    make("p", {}, "All that you did before it stopped is saved. Nothing more can be saved from this page."),
    make("p", {}, "To go on, type ", make("code", {}, "puzzlemill edit"), " again. It opens a new page."),
  );
  goneNotice.closed.then(() => (goneNotice = null));
  goneNotice.open();
}

export async function send(path, body) {
  const options = {};
  if (body !== undefined) {
    const isFile = body instanceof Blob;
    options.method = "POST";
    options.body = isFile ? body : JSON.stringify(body);
    options.headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  }
  const response = await fetch(path, options).catch(() => null);
  if (!response || response.status === 403) {
    sayGone();
    throw new Refusal(GONE, [{ key: [], text: "The editor has stopped." }]);
  }
  goneNotice?.close();
  if (response.ok) return response;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const problems = isJson ? (await response.json()).problems : [{ key: [], text: await response.text() }];
  throw new Refusal(response.status, problems);
}

export const api = async (path, body) => (await send(`/api/${path}`, body)).json();

/** Refuse a file that is too large before it is sent, as the server would only hang up. */
export function checkSize(file, control) {
  const most = known.uploads[control].most;
  if (file.size <= most) return;
  throw new Refusal(413, [{ key: [], text: `${file.name} is larger than the limit of ${most / 2 ** 20} MB.` }]);
}

/** Save a file in the project's folder. Gives the name that it got. */
export async function upload(file, control) {
  checkSize(file, control);
  return (await api(`files/${control}?name=${encodeURIComponent(file.name)}`, file)).name;
}
