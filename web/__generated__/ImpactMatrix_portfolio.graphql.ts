/**
 * @generated SignedSource<<7ab4af5cf4cba28dfae729d450f0f47e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type BusinessImpact = "HIGH" | "MINIMAL" | "MODERATE";
export type Grade = "A" | "B" | "C" | "D";
import type { FragmentRefs } from "relay-runtime";
export type ImpactMatrix_portfolio$data = {
  readonly cells: ReadonlyArray<{
    readonly businessImpact: BusinessImpact | null | undefined;
    readonly count: number;
    readonly grade: Grade | null | undefined;
  }>;
  readonly " $fragmentType": "ImpactMatrix_portfolio";
};
export type ImpactMatrix_portfolio$key = {
  readonly " $data"?: ImpactMatrix_portfolio$data;
  readonly " $fragmentSpreads": FragmentRefs<"ImpactMatrix_portfolio">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ImpactMatrix_portfolio",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierPortfolioCell",
      "kind": "LinkedField",
      "name": "cells",
      "plural": true,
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
          "name": "businessImpact",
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
  "type": "SupplierPortfolio",
  "abstractKey": null
};

(node as any).hash = "70a430b8d0b81563d582b7d2b925a9c8";

export default node;
