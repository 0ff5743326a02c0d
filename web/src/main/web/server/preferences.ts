// What this browser remembers of its user, for every room.
import { useEffect, useState } from "preact/hooks";

type Preference = "name" | "sound" | "notify";

const CHANGED = "sietch-preference";

export const preference = (key: Preference) => localStorage.getItem(`sietch.${key}`) ?? "";

/** An empty value stands for off. */
export function usePreference(key: Preference): [string, (value: string) => void] {
  const [value, setValue] = useState(() => preference(key));
  useEffect(() => {
    const read = () => setValue(preference(key));
    addEventListener(CHANGED, read);
    return () => removeEventListener(CHANGED, read);
  }, [key]);

  function save(next: string) {
    localStorage.setItem(`sietch.${key}`, next);
    setValue(next);
    dispatchEvent(new Event(CHANGED));
  }
  return [value, save];
}
