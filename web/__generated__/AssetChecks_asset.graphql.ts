/**
 * @generated SignedSource<<c8d7ea9dfd85b817ec737ccf4126ca36>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetCheckOutcome = "COMPLETE" | "FAILED" | "PARTIAL" | "SKIPPED";
import type { FragmentRefs } from "relay-runtime";
export type AssetChecks_asset$data = {
  readonly checks: ReadonlyArray<{
    readonly checkedAt: string | null | undefined;
    readonly key: string;
    readonly name: string;
    readonly note: string | null | undefined;
    readonly outcome: AssetCheckOutcome | null | undefined;
  }> | null | undefined;
  readonly isMonitored: boolean;
  readonly " $fragmentType": "AssetChecks_asset";
};
export type AssetChecks_asset$key = {
  readonly " $data"?: AssetChecks_asset$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssetChecks_asset">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssetChecks_asset",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isMonitored",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AssetCheck",
      "kind": "LinkedField",
      "name": "checks",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "key",
          "storageKey": null
        },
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
          "name": "outcome",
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
          "name": "checkedAt",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Asset",
  "abstractKey": null
};

(node as any).hash = "a70fe131ed2679a47d2e88b43b33d6ef";

export default node;
