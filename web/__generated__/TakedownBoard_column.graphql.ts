/**
 * @generated SignedSource<<224e046b4910c403b4e48698b269b4f5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EvidenceStatus = "COMPLETE" | "FAILED" | "GATHERING" | "PARTIAL" | "SKIPPED";
export type Liveness = "OFFLINE" | "ONLINE" | "PENDING";
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type TakedownBoard_column$data = ReadonlyArray<{
  readonly nodes: ReadonlyArray<{
    readonly createdAt: string;
    readonly evidenceStatus: EvidenceStatus;
    readonly id: string;
    readonly isChecking: boolean;
    readonly liveness: Liveness;
    readonly status: TakedownStatus;
    readonly url: string;
    readonly " $fragmentSpreads": FragmentRefs<"TakedownCard_takedown">;
  }>;
  readonly totalCount: number;
  readonly " $fragmentType": "TakedownBoard_column";
}>;
export type TakedownBoard_column$key = ReadonlyArray<{
  readonly " $data"?: TakedownBoard_column$data;
  readonly " $fragmentSpreads": FragmentRefs<"TakedownBoard_column">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "TakedownBoard_column",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Takedown",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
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
          "name": "isChecking",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "evidenceStatus",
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
          "args": null,
          "kind": "FragmentSpread",
          "name": "TakedownCard_takedown"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "TakedownConnection",
  "abstractKey": null
};

(node as any).hash = "c41efd82ee6ae8bbbba01c06a9780360";

export default node;
