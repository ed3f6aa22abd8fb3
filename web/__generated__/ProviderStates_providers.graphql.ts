/**
 * @generated SignedSource<<06025ef37ec85dd27b31e6ab1328d629>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LeakCheck = "DARK_WEB_SEARCH" | "LEAKED_CREDENTIALS";
export type LeakProviderState = "BLOCKED" | "COMPLETE" | "FAILED" | "NOTHING_TO_SEARCH" | "NOT_CONFIGURED" | "PARTIAL" | "WAITING";
import type { FragmentRefs } from "relay-runtime";
export type ProviderStates_providers$data = ReadonlyArray<{
  readonly check: LeakCheck;
  readonly name: string | null | undefined;
  readonly note: string | null | undefined;
  readonly searchedAt: string | null | undefined;
  readonly state: LeakProviderState;
  readonly " $fragmentType": "ProviderStates_providers";
}>;
export type ProviderStates_providers$key = ReadonlyArray<{
  readonly " $data"?: ProviderStates_providers$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProviderStates_providers">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "ProviderStates_providers",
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
      "name": "check",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "state",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "note",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "searchedAt",
      "storageKey": null
    }
  ],
  "type": "LeakProvider",
  "abstractKey": null
};

(node as any).hash = "e15afcccf6213da2643a787d1b5f6dc5";

export default node;
