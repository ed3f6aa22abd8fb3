/**
 * @generated SignedSource<<f3669f391fb357a2964e8ff3a03a4b16>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type TakedownTracker_workspace$data = {
  readonly takedowns: {
    readonly nodes: ReadonlyArray<{
      readonly " $fragmentSpreads": FragmentRefs<"TakedownTable_takedowns">;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "TakedownTracker_workspace";
};
export type TakedownTracker_workspace$key = {
  readonly " $data"?: TakedownTracker_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"TakedownTracker_workspace">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "TakedownTracker_workspace",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 10
        },
        {
          "kind": "Literal",
          "name": "sort",
          "value": {
            "key": "UPDATED_AT"
          }
        }
      ],
      "concreteType": "TakedownConnection",
      "kind": "LinkedField",
      "name": "takedowns",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Takedown",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            {
              "args": null,
              "kind": "FragmentSpread",
              "name": "TakedownTable_takedowns"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "takedowns(first:10,sort:{\"key\":\"UPDATED_AT\"})"
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};

(node as any).hash = "b5130521a684cd48714883e79214d025";

export default node;
