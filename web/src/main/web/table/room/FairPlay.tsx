import { useAround } from "./context";

export function FairPlay() {
  const { room } = useAround();
  return <code class="key">{room.keyHash}</code>;
}
