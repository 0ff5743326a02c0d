/** Makes an id presentable where the server sends no name: "bene-gesserit" becomes "Bene gesserit". */
export function titleOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
