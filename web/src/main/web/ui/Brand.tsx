export function Brand() {
  return (
    <a class="brand" href="/" aria-label="Sietch">
      <img src="/icon.svg" alt="" width="26" height="26" />
      <span>Sietch</span>
    </a>
  );
}

export function Disclaimer() {
  return (
    <p class="hint">
      Sietch is an unofficial fan work. It is not affiliated with or endorsed by Gale Force Nine or the owners of Dune,
      and uses none of their art or text.
    </p>
  );
}
