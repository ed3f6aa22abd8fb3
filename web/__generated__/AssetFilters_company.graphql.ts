/**
 * @generated SignedSource<<5356a9625519bbd2d5f32bc6b2bf8525>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type AssetFilters_company$data = {
  readonly assetSummary: {
    readonly providers: ReadonlyArray<string>;
  } | null | undefined;
  readonly locations?: {
    readonly nodes: ReadonlyArray<{
      readonly country: string;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "AssetFilters_company";
};
export type AssetFilters_company$key = {
  readonly " $data"?: AssetFilters_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssetFilters_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [
    {
      "defaultValue": null,
      "kind": "LocalArgument",
      "name": "withHosting"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssetFilters_company",
  "selections": [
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
          "kind": "ScalarField",
          "name": "providers",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "condition": "withHosting",
      "kind": "Condition",
      "passingValue": true,
      "selections": [
        {
          "alias": null,
          "args": [
            {
              "kind": "Literal",
              "name": "first",
              "value": 1000
            },
            {
              "kind": "Literal",
              "name": "standings",
              "value": [
                "IN_SCOPE",
                "DEPENDENCY"
              ]
            }
          ],
          "concreteType": "AssetLocationConnection",
          "kind": "LinkedField",
          "name": "locations",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "concreteType": "AssetLocation",
              "kind": "LinkedField",
              "name": "nodes",
              "plural": true,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "country",
                  "storageKey": null
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": "locations(first:1000,standings:[\"IN_SCOPE\",\"DEPENDENCY\"])"
        }
      ]
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "8237926aae839e3a2d4f66daf4494a77";

export default node;
