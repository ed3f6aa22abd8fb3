/**
 * @generated SignedSource<<64fc069b067ae304863d19b70dee5b2b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EvidenceStatus = "COMPLETE" | "FAILED" | "GATHERING" | "PARTIAL" | "SKIPPED";
export type Liveness = "OFFLINE" | "ONLINE" | "PENDING";
export type TakedownOutcome = "NOT_REMOVED" | "TAKEN_DOWN" | "WITHDRAWN";
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type badges_takedown$data = {
  readonly cameBackAt: string | null | undefined;
  readonly evidenceStatus: EvidenceStatus;
  readonly liveness: Liveness;
  readonly outcome: TakedownOutcome | null | undefined;
  readonly status: TakedownStatus;
  readonly " $fragmentType": "badges_takedown";
};
export type badges_takedown$key = {
  readonly " $data"?: badges_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"badges_takedown">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "badges_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "outcome",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "liveness",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "cameBackAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "evidenceStatus",
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};

(node as any).hash = "5a50fefb204005fa9bd498b60436dc79";

export default node;
