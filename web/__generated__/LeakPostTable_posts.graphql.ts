/**
 * @generated SignedSource<<1536c21eb49df5725b2fcb7f3ead37ef>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type LeakPostTable_posts$data = ReadonlyArray<{
  readonly country: string | null | undefined;
  readonly description: string;
  readonly discoveredAt: string;
  readonly domain: string | null | undefined;
  readonly group: {
    readonly name: string;
    readonly uuid: string;
  } | null | undefined;
  readonly groupName: string;
  readonly id: string;
  readonly isDemo: boolean;
  readonly sector: string | null | undefined;
  readonly victim: string;
  readonly " $fragmentType": "LeakPostTable_posts";
}>;
export type LeakPostTable_posts$key = ReadonlyArray<{
  readonly " $data"?: LeakPostTable_posts$data;
  readonly " $fragmentSpreads": FragmentRefs<"LeakPostTable_posts">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "LeakPostTable_posts",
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
      "name": "victim",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "groupName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "domain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "country",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "sector",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isDemo",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "discoveredAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ThreatGroup",
      "kind": "LinkedField",
      "name": "group",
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
  "type": "LeakPost",
  "abstractKey": null
};

(node as any).hash = "6e0fc2eb17f4d73f694e1230b5caaf01";

export default node;
