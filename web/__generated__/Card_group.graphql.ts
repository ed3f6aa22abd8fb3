/**
 * @generated SignedSource<<129cc2aeb5d95300e59fb0af3ea0ac76>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type Card_group$data = {
  readonly latestAssetName: string | null | undefined;
  readonly latestCompanyUuid: string | null | undefined;
  readonly latestRiskUuid: string | null | undefined;
  readonly name: string;
  readonly riskCount: number;
  readonly severity: Severity;
  readonly type: {
    readonly uuid: string;
  } | null | undefined;
  readonly " $fragmentType": "Card_group";
};
export type Card_group$key = {
  readonly " $data"?: Card_group$data;
  readonly " $fragmentSpreads": FragmentRefs<"Card_group">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Card_group",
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
      "name": "severity",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "riskCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "latestRiskUuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "latestCompanyUuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "latestAssetName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskType",
      "kind": "LinkedField",
      "name": "type",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "RiskGroup",
  "abstractKey": null
};

(node as any).hash = "5c0e12297dbc2abdf179630e3ce33eaa";

export default node;
