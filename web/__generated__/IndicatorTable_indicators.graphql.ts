/**
 * @generated SignedSource<<54d959c9c867d36a8209b5f2e3335082>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type IndicatorTable_indicators$data = ReadonlyArray<{
  readonly firstSeenAt: string | null | undefined;
  readonly id: string;
  readonly kind: string;
  readonly malware: {
    readonly name: string;
    readonly uuid: string;
  } | null | undefined;
  readonly tags: ReadonlyArray<string>;
  readonly threat: string;
  readonly value: string;
  readonly " $fragmentType": "IndicatorTable_indicators";
}>;
export type IndicatorTable_indicators$key = ReadonlyArray<{
  readonly " $data"?: IndicatorTable_indicators$data;
  readonly " $fragmentSpreads": FragmentRefs<"IndicatorTable_indicators">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "IndicatorTable_indicators",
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
      "name": "kind",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "value",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "threat",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "tags",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "firstSeenAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Malware",
      "kind": "LinkedField",
      "name": "malware",
      "plural": false,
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
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Indicator",
  "abstractKey": null
};

(node as any).hash = "cfcc9cb41c14d79f58f3895ecbc63e06";

export default node;
