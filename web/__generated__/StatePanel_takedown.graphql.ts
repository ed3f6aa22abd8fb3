/**
 * @generated SignedSource<<dfc2b9df723034a54b1342400e2a8a52>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Liveness = "OFFLINE" | "ONLINE" | "PENDING";
export type TakedownOutcome = "NOT_REMOVED" | "TAKEN_DOWN" | "WITHDRAWN";
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type StatePanel_takedown$data = {
  readonly company: {
    readonly name: string;
    readonly uuid: string;
  } | null | undefined;
  readonly createdAt: string;
  readonly finishedAt: string | null | undefined;
  readonly id: string;
  readonly liveness: Liveness;
  readonly outcome: TakedownOutcome | null | undefined;
  readonly outcomeNote: string | null | undefined;
  readonly requester: {
    readonly name: string;
  } | null | undefined;
  readonly risk: {
    readonly name: string;
    readonly reference: string;
    readonly uuid: string;
  } | null | undefined;
  readonly startedAt: string | null | undefined;
  readonly status: TakedownStatus;
  readonly url: string;
  readonly " $fragmentType": "StatePanel_takedown";
};
export type StatePanel_takedown$key = {
  readonly " $data"?: StatePanel_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"StatePanel_takedown">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "StatePanel_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "url",
      "storageKey": null
    },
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
      "name": "liveness",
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
      "name": "outcomeNote",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "createdAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "startedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "finishedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "requester",
      "plural": false,
      "selections": [
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Risk",
      "kind": "LinkedField",
      "name": "risk",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "reference",
          "storageKey": null
        },
        (v1/*:: as any*/)
      ],
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};
})();

(node as any).hash = "85109293e5c4672c9760600e06a6ce45";

export default node;
