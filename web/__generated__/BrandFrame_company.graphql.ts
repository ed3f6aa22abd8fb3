/**
 * @generated SignedSource<<a04ae0208cb582e98030ef937c6f8db0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
import type { FragmentRefs } from "relay-runtime";
export type BrandFrame_company$data = {
  readonly brandWatch: {
    readonly obstacle: string | null | undefined;
  } | null | undefined;
  readonly everFound: {
    readonly totalCount: number;
  } | null | undefined;
  readonly licence: {
    readonly tier: LicenceTier;
  };
  readonly " $fragmentSpreads": FragmentRefs<"SearchStatus_company">;
  readonly " $fragmentType": "BrandFrame_company";
};
export type BrandFrame_company$key = {
  readonly " $data"?: BrandFrame_company$data;
  readonly " $fragmentSpreads": FragmentRefs<"BrandFrame_company">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "BrandFrame_company",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Licence",
      "kind": "LinkedField",
      "name": "licence",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "tier",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": "everFound",
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 0
        }
      ],
      "concreteType": "LookAlikeConnection",
      "kind": "LinkedField",
      "name": "lookAlikes",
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
      "storageKey": "lookAlikes(first:0)"
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "BrandWatch",
      "kind": "LinkedField",
      "name": "brandWatch",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "obstacle",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "SearchStatus_company"
    }
  ],
  "type": "Company",
  "abstractKey": null
};

(node as any).hash = "fdb4d131c2f11a2f85205d119b8c9826";

export default node;
