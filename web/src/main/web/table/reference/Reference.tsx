import "./reference.css";
import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RoomApi } from "../../server/api";
import type { Catalog } from "../../server/game";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useLoaded } from "../../ui/useRequest";
import { counted } from "../../ui/words";
import { useSurroundings } from "../context";
import { plain } from "../text/plain";
import { Markdown } from "./Markdown";
import { isRuling, listOf, matcher, readReference } from "./rules";
import { CardGallery, FactionSheet } from "./Sheets";

type Book = ReturnType<typeof readReference>;

/** The pages are fetched when first opened, and again after an upgrade, which brings a new catalog. */
const books = new WeakMap<Catalog, Book>();

const CARDS = "all cards";
const RULINGS = "all rulings";
const sheetOf = (faction: string) => `sheet of ${faction}`;

/** The rules, factions and cards that the game's bundles carry, opened at `rule`: an id, several with spaces between, or none. */
export function Reference({ api, rule, onClose }: { api: RoomApi; rule: string; onClose(): void }) {
  const { catalog } = useSurroundings().atlas;
  const load = useCallback(async () => {
    const book = books.get(catalog) ?? readReference(await api.reference());
    books.set(catalog, book);
    return book;
  }, [api, catalog]);
  const { value: book = books.get(catalog), problem } = useLoaded(load);
  return (
    <Dialog title="Rules" wide onClose={onClose}>
      <Problem text={problem} />
      {book ? <Pages book={book} rule={rule} /> : !problem && <p role="status">Fetching the rules…</p>}
    </Dialog>
  );
}

function Pages({ book, rule }: { book: Book; rule: string }) {
  const { atlas, showRule } = useSurroundings();
  const { catalog } = atlas;
  const { chapters, rules } = book;
  const [picked, setPicked] = useState<string>();
  const [query, setQuery] = useState("");
  const article = useRef<HTMLElement>(null);
  const page = rules.get(rule)?.chapter.id ?? picked ?? chapters[0]?.id;
  const searching = query.trim() !== "";

  useEffect(() => {
    if (rule) setQuery("");
  }, [rule]);

  useEffect(() => {
    const cited = searching ? null : article.current?.querySelector(`[data-rule="${CSS.escape(rule)}"]`);
    cited?.setAttribute("aria-current", "true");
    cited?.scrollIntoView({ block: "center" });
    return () => cited?.removeAttribute("aria-current");
  }, [rule, searching]);

  function leaveRule(nextPage: string | undefined, nextQuery: string) {
    setPicked(nextPage);
    setQuery(nextQuery);
    showRule("");
    article.current?.scrollTo(0, 0);
  }

  function contents() {
    const items = [...rules.values()].map(({ item }) => item);
    if (searching) {
      const matches = matcher(query);
      const cards = catalog.cards.filter(({ name, kindName }) => matches(`${plain(name)} ${plain(kindName)}`));
      const found = items.filter(({ text }) => matches(text));
      return (
        <>
          <p class="hint" role="status">
            {counted(found.length, "rule")} and {counted(cards.length, "card")} found.
          </p>
          <CardGallery cards={cards} />
          <Markdown tokens={[listOf(found)]} known={rules} />
        </>
      );
    }
    if (rule.includes(" ")) {
      return <Markdown tokens={[listOf(rule.split(" ").flatMap((id) => rules.get(id)?.item ?? []))]} known={rules} />;
    }
    if (page === CARDS) return <CardGallery cards={catalog.cards} />;
    if (page === RULINGS) {
      return (
        <>
          <p class="hint">A ruling settles a point on which the printed game is silent or unclear.</p>
          <Markdown tokens={[listOf(items.filter(isRuling))]} known={rules} />
        </>
      );
    }
    const faction = catalog.factions.find(({ id }) => sheetOf(id) === page);
    if (faction) return <FactionSheet faction={faction} rules={rules} />;
    return <Markdown tokens={chapters.find(({ id }) => id === page)?.tokens ?? []} known={rules} />;
  }

  return (
    <div class="reference">
      <div class="row">
        <select aria-label="Chapter" value={page} onChange={(event) => leaveRule(event.currentTarget.value, "")}>
          <optgroup label="Faction sheets">
            {catalog.factions.map(({ id, name }) => (
              <option key={id} value={sheetOf(id)}>
                {plain(name)} sheet
              </option>
            ))}
          </optgroup>
          <optgroup label="Lists">
            <option value={CARDS}>All cards</option>
            <option value={RULINGS}>All rulings</option>
          </optgroup>
          <optgroup label="Rules">
            {chapters.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </optgroup>
        </select>
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules and cards"
          value={query}
          onInput={(event) => leaveRule(page, event.currentTarget.value)}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <article ref={article} tabIndex={0}>
        {useMemo(contents, [page, query, rule, book])}
      </article>
    </div>
  );
}
