// The browser may bring a page back from memory, as it was before the reader left it.

export function reloadWhenRestored() {
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
