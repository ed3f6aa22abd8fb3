/**
 * @generated SignedSource<<613a4f755ee9b09fc84369bbcf1f328f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type TakedownCard_takedown$data = {
  readonly cameBackAt: string | null | undefined;
  readonly createdAt: string;
  readonly finishedAt: string | null | undefined;
  readonly startedAt: string | null | undefined;
  readonly status: TakedownStatus;
  readonly type: {
    readonly name: string;
  } | null | undefined;
  readonly url: string;
  readonly uuid: string;
  readonly " $fragmentSpreads": FragmentRefs<"badges_takedown">;
  readonly " $fragmentType": "TakedownCard_takedown";
};
export type TakedownCard_takedown$key = {
  readonly " $data"?: TakedownCard_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"TakedownCard_takedown">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "TakedownCard_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "uuid",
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
      "name": "cameBackAt",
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
      "concreteType": "RiskType",
      "kind": "LinkedField",
      "name": "type",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "badges_takedown"
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};

(node as any).hash = "990091bc5710ff19a1135de616dcae2a";

export default node;
