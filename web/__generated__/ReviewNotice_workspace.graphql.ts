/**
 * @generated SignedSource<<9f2a3635e6a01b79c8ef2250b7e955cb>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ReviewNotice_workspace$data = {
  readonly reviewQueue: {
    readonly totalCount: number;
  } | null | undefined;
  readonly " $fragmentType": "ReviewNotice_workspace";
};
export type ReviewNotice_workspace$key = {
  readonly " $data"?: ReviewNotice_workspace$data;
  readonly " $fragmentSpreads": FragmentRefs<"ReviewNotice_workspace">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ReviewNotice_workspace",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "filter",
          "value": {
            "isRejected": false
          }
        },
        {
          "kind": "Literal",
          "name": "first",
          "value": 0
        }
      ],
      "concreteType": "ReviewItemConnection",
      "kind": "LinkedField",
      "name": "reviewQueue",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "totalCount",
          "storageKey": null
        }
      ],
      "storageKey": "reviewQueue(filter:{\"isRejected\":false},first:0)"
    }
  ],
  "type": "Workspace",
  "abstractKey": null
};

(node as any).hash = "50c26d03b7871411f3f07ee6e472c3c7";

export default node;
