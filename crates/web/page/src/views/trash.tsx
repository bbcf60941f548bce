// What was deleted, and can come back.

import type { VNode } from "preact";
import { Button, once } from "../parts/controls";
import { guarded } from "../store/notices";
import type { Deleted, Trash } from "../store/trash";
import { say } from "../words";

interface Props {
  trash: Trash;
  title: string;
  restore: (deleted: Deleted) => void;
}

export function TrashCard({ trash, title, restore }: Props): VNode | null {
  const { all } = trash;
  if (all.length === 0) return null;
  return (
    <details class="card trash-list">
      <summary>{`${title}: ${all.length}`}</summary>
      <div class="stack">
        {all.map((deleted) => (
          <p key={deleted.key} class="row middle">
            <span class="grow">{deleted.name}</span>
            <Button icon="undo" onClick={once(() => guarded(() => restore(deleted)))}>
              {say("Bring it back")}
            </Button>
          </p>
        ))}
        <Button icon="trash" onClick={once(() => trash.empty())}>
          {say("Delete these for ever")}
        </Button>
      </div>
    </details>
  );
}
