/**
 * @generated SignedSource<<87f6bbe8ee60d7ceddf565ee10ca339e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LiveCheckStatus = "COMPLETE" | "FAILED" | "RUNNING" | "SKIPPED";
import type { FragmentRefs } from "relay-runtime";
export type LiveChecks_search$data = {
  readonly checks: ReadonlyArray<{
    readonly name: string;
    readonly notes: ReadonlyArray<string>;
    readonly status: LiveCheckStatus;
  }>;
  readonly " $fragmentType": "LiveChecks_search";
};
export type LiveChecks_search$key = {
  readonly " $data"?: LiveChecks_search$data;
  readonly " $fragmentSpreads": FragmentRefs<"LiveChecks_search">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LiveChecks_search",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "LiveCheck",
      "kind": "LinkedField",
      "name": "checks",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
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
          "name": "notes",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "LiveSearch",
  "abstractKey": null
};

(node as any).hash = "b0a5a86a1f1fc4571a1e84332b71b2cc";

export default node;
