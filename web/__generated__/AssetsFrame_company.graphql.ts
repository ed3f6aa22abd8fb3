/**
 * @generated SignedSource<<fd691722364a7b7328f64f1ee765002a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AssetStanding = "DEPENDENCY" | "GONE" | "IN_SCOPE" | "OUT_OF_SCOPE" | "PENDING";
export type AssetType = "DOMAIN" | "GIT_REPOSITORY" | "IP_ADDRESS" | "IP_RANGE" | "PORT" | "SOCIAL_MEDIA_ACCOUNT" | "SOFTWARE" | "STORAGE_BUCKET" | "SUB_DOMAIN" | "WEB_APPLICATION";
import type { FragmentRefs } from "relay-runtime";
export type AssetsFrame_company$data = {
  readonly assetSummary: {
    readonly counts: ReadonlyArray<{
      readonly count: number;
      readonly standing: AssetStanding;
      readonly type: AssetType;
    }>;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"ScanStatus_company">;
  readonly " $fragmentType": "AssetsFrame_company";
};
export type AssetsFrame_company$key = {
  readonly " $data"?: AssetsFrame_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssetsFrame_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssetsFrame_company",
  "selections": [
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ScanStatus_company"
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AssetSummary",
      "kind": "LinkedField",
      "name": "assetSummary",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "AssetCount",
          "kind": "LinkedField",
          "name": "counts",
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
              "name": "standing",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "count",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "f8a53d00db9cd048be2c29d53246d988";

export default node;
