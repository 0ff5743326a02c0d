import { titleOf } from "../ui/words";
import { useConsole } from "./context";
import { State } from "./parts";

export function Profiles() {
  const { profiles } = useConsole();
  return (
    <section class="panel">
      <h2>Profiles</h2>
      <p class="hint">The games that a host can choose. One is available while all its bundles are active.</p>
      <ul class="bare">
        {profiles.map(({ id, name, status, available, missing, rules, minSeats, maxSeats, openToAll }) => (
          <li key={id} class="entry" data-profile={id}>
            <div class="row">
              <h3>{name}</h3>
              <State state={available ? "available" : "unavailable"} />
              {status === "preview" && <State state="preview">{openToAll ? "preview, open to all" : "preview"}</State>}
            </div>
            <p class="hint">
              {rules.map(titleOf).join(" or ")} · {minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`}{" "}
              seats
            </p>
            {!available && <p class="problem">Missing: {missing.join(", ")}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
