import type { ComponentChildren, VNode } from "preact";
import { Form } from "./Form";
import { Tray } from "./Tray";

interface Props {
  hint: string;
  /** The referee's, which takes the place of the hint and is spoken. */
  remark: string;
  onSend(): unknown;
  children: ComponentChildren;
}

/** Where a Psychic gives a clue. */
export function ClueTray({ hint, remark, onSend, children }: Props): VNode {
  return (
    <Tray hint={remark || hint}>
      <div class={remark ? "clue-form remarked" : "clue-form"}>
        <Form class="stack" onSend={onSend}>
          {children}
        </Form>
        <p class="unseen" role="status">
          {remark}
        </p>
      </div>
    </Tray>
  );
}
