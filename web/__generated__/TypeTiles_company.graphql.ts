/**
 * @generated SignedSource<<b1ee0ea1cf0c079e027f04735343ee70>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
import type { FragmentRefs } from "relay-runtime";
export type TypeTiles_company$data = {
  readonly assetStats: ReadonlyArray<{
    readonly change: number;
    readonly count: number;
    readonly type: AssetType;
  }> | null | undefined;
  readonly " $fragmentType": "TypeTiles_company";
};
export type TypeTiles_company$key = {
  readonly " $data"?: TypeTiles_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"TypeTiles_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "TypeTiles_company",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "AssetStat",
      "kind": "LinkedField",
      "name": "assetStats",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "type",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "count",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "change",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "04c698b7f8c019e8badfb4d6ec48357b";

export default node;
