/**
 * @generated SignedSource<<b73102a7c9fa2c1cced0f7b218c082ad>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Grade = "A" | "B" | "C" | "D";
export type LiveSearchStatus = "COMPLETE" | "FAILED" | "RUNNING";
import type { FragmentRefs } from "relay-runtime";
export type LiveReport_search$data = {
  readonly assets: ReadonlyArray<string>;
  readonly createdAt: string;
  readonly domain: string;
  readonly error: string | null | undefined;
  readonly rating: {
    readonly grade: Grade;
    readonly value: number;
  } | null | undefined;
  readonly status: LiveSearchStatus;
  readonly " $fragmentSpreads": FragmentRefs<"LiveChecks_search" | "LiveRisks_search">;
  readonly " $fragmentType": "LiveReport_search";
};
export type LiveReport_search$key = {
  readonly " $data"?: LiveReport_search$data;
  readonly " $fragmentSpreads": FragmentRefs<"LiveReport_search">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LiveReport_search",
  "selections": [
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
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "error",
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
      "name": "assets",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "LiveRating",
      "kind": "LinkedField",
      "name": "rating",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "grade",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "value",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "LiveChecks_search"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "LiveRisks_search"
    }
  ],
  "type": "LiveSearch",
  "abstractKey": null
};

(node as any).hash = "d28d9a9e15a0e91726d0e3413c40448f";

export default node;
