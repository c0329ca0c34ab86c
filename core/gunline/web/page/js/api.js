// Talking to the server. The token is in the link's fragment, which a browser sends to nobody.

export const token = location.hash.slice(1).split("/")[0];

const SILENCE = 25_000; // the server beats every ten seconds
const RETRY = 1000;
let holder = "";

/** Says which seat is holding a laptop that is passed round. */
export const holdAs = (seat) => (holder = seat);

const headers = () => ({
  authorization: `Bearer ${encodeURIComponent(token)}`,
  ...(holder && { "x-seat": encodeURIComponent(holder) }),
});

export async function api(path, body) {
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  let response;
  try {
    response = await fetch(`api/${path}`, { ...sending, headers: { ...headers(), "content-type": "application/json" } });
  } catch {
    throw new Error("The table cannot be reached. Check the connection, and try again.");
  }
  const document = await response.json().catch(() => ({ error: "The table has failed. Its terminal says why." }));
  if (!response.ok) throw Object.assign(new Error(document.error), { status: response.status });
  return document;
}

export const query = (values) => new URLSearchParams(values).toString();

/** A key for one act, so that the server does it once however often it is sent. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Follows a stream of server-sent events, through sleep and restarts, until it is stopped. */
export function follow(path, { onmessage, onstatus }) {
  let link, stopped = false;

  async function listen() {
    link = new AbortController();
    const response = await fetch(`api/${path()}`, { headers: headers(), signal: link.signal });
    if (!response.ok) {
      stopped = response.status === 401;
      return onstatus((await response.json()).error, stopped);
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", fresh = true; ; ) {
      const watchdog = setTimeout(() => link.abort(), SILENCE);
      const { value, done } = await reader.read().finally(() => clearTimeout(watchdog));
      if (done) return;
      const messages = (rest + value).split("\n\n");
      rest = messages.pop();
      for (const message of messages.filter((each) => each.startsWith("data: "))) {
        onstatus("");
        onmessage(JSON.parse(message.slice(6)), fresh);
        fresh = false;
      }
    }
  }

  async function keepListening() {
    while (!stopped) {
      // A browser allows one server few connections, so a hidden tab gives up its own.
      if (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
      try {
        await listen();
      } catch (error) {
        if (error.name === "AbortError") continue;
        if (!(error instanceof TypeError && /fetch|network|load|stream/i.test(error.message))) console.error(error);
        onstatus("The connection is lost. Trying again…");
      }
      await new Promise((wake) => setTimeout(wake, RETRY));
    }
  }

  const restart = () => link?.abort();
  document.addEventListener("visibilitychange", restart);
  keepListening();
  return {
    restart,
    stop() {
      stopped = true;
      document.removeEventListener("visibilitychange", restart);
      restart();
    },
  };
}
