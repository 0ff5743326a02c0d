import { useCallback } from "preact/hooks";
import { useReview } from "../../review/useReview";
import { firstKeyHash } from "../../server/keys";
import { Problem } from "../../ui/Problem";
import { useLoaded } from "../../ui/useRequest";
import { useAround } from "./context";

/** The hash that binds the server to its shuffles, and at the end the key that opens them. */
export function FairPlay() {
  const { room } = useAround();
  return (
    <div class="stack fair-play">
      <p>
        Every shuffle and draw follows from one secret key. Its SHA-256 has been public since the game began, so the
        server cannot change a draw unnoticed.
      </p>
      <h3>The key's hash</h3>
      <code class="key key-hash">{room.keyHash}</code>
      {room.state === "over" ? <Key /> : <p class="hint">The key itself appears here when the game is over.</p>}
    </div>
  );
}

/** Browsers offer hashing only to pages on https or on this machine. */
async function sha256(text?: string): Promise<string | undefined> {
  if (!text || !isSecureContext) return;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function Key() {
  const { api, room } = useAround();
  const { value, problem } = useReview();
  const key = value?.chanceKey;
  const hash = useLoaded(useCallback(() => sha256(key), [key])).value;
  const noted = firstKeyHash(room.room);
  const promised = noted ?? room.keyHash;
  const which = noted ? "the hash that this browser noted during the game" : "the hash above";
  return (
    <>
      <h3>The key</h3>
      {key ? <code class="key chance-key">{key}</code> : <Problem text={problem} />}
      {hash && hash === promised && <p class="confirmed">The key has {which}.</p>}
      {hash && hash !== promised && <Problem text={`The key does not have ${which}.`} />}
      <p>
        To confirm every draw,{" "}
        <a href={api.exportUrl} download="sietch-game.json">
          download the game
        </a>{" "}
        and run:
      </p>
      <code class="key">sietch verify sietch-game.json --hash {promised}</code>
    </>
  );
}
