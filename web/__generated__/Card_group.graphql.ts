/**
 * @generated SignedSource<<a4893f9a393ad9ef0a4730ec70f9afa0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CheckType = "BRAND_CHECK" | "DARK_WEB_CHECK" | "DISCOVERY_CHECK" | "OSINT_CHECK" | "RESEARCH_TEAM" | "VULNERABILITY_CHECK";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type Card_group$data = {
  readonly checkType: CheckType;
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
      "kind": "ScalarField",
      "name": "checkType",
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

(node as any).hash = "0d5f2ef1480704592ed84d6efe4fd901";

export default node;
