import "./reference.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import { useSurroundings } from "../context";
import { Markdown } from "./Markdown";
import { readReference, search } from "./rules";

/** The rules that the game's bundles carry, opened at `rule` unless that is empty. */
export function Reference({ rule, onClose }: { rule: string; onClose(): void }) {
  const { atlas, showRule } = useSurroundings();
  const { chapters, rules } = useMemo(() => readReference(atlas.catalog.reference), [atlas]);
  const [picked, setPicked] = useState<string>();
  const [query, setQuery] = useState("");
  const article = useRef<HTMLElement>(null);
  const chapter = rules.get(rule)?.chapter ?? chapters.find(({ id }) => id === picked) ?? chapters[0];
  const found = query.trim() ? search(rules.values(), query.trim()) : undefined;
  const searching = found !== undefined;

  useEffect(() => {
    if (rule) setQuery("");
  }, [rule]);

  useEffect(() => {
    const cited = searching ? null : article.current?.querySelector(`[data-rule="${CSS.escape(rule)}"]`);
    cited?.setAttribute("aria-current", "true");
    cited?.scrollIntoView({ block: "center" });
    return () => cited?.removeAttribute("aria-current");
  }, [rule, searching]);

  function leaveRule(chapterId: string | undefined, nextQuery: string) {
    setPicked(chapterId);
    setQuery(nextQuery);
    showRule("");
    article.current?.scrollTo(0, 0);
  }

  return (
    <Dialog title="Rules" wide onClose={onClose}>
      <div class="reference">
        <div class="row">
          <select
            aria-label="Chapter"
            value={chapter?.id}
            onChange={(event) => leaveRule(event.currentTarget.value, "")}
          >
            {chapters.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="Search the rules"
            value={query}
            onInput={(event) => leaveRule(chapter?.id, event.currentTarget.value)}
          />
        </div>
        <article ref={article}>
          {found && <p class="hint">{counted(found.items.length, "rule")} found.</p>}
          <Markdown tokens={found ? [found] : (chapter?.tokens ?? [])} known={rules} />
        </article>
      </div>
    </Dialog>
  );
}
