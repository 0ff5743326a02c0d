import type { Room } from "../server/rooms";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/useRequest";

const STEPS = {
  needed: { title: "Preview needed", text: "This game is a preview, and can start once an admin grants it." },
  asked: { title: "Preview asked for", text: "The request is in the admin's console. The answer appears here." },
  granted: { title: "Preview granted", text: "This game may start." },
};

/** Only the host is given `ask`. */
export function PreviewRequest({ preview, ask }: { preview: Room["preview"]; ask?(): Promise<unknown> }) {
  const { busy, problem, run } = useRequest();
  if (!preview) return null;
  return (
    <div class="preview row spread" data-preview={preview}>
      <p role="status">
        <b>{STEPS[preview].title}.</b> {STEPS[preview].text}
      </p>
      {ask && preview === "needed" && (
        <button type="button" class="primary" disabled={busy} onClick={() => run(ask)}>
          Ask for the preview
        </button>
      )}
      <Problem text={problem} />
    </div>
  );
}
