/**
 * @generated SignedSource<<fb92cb6c5f326543f5d61a75b5272aef>>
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
  readonly isGuarded: boolean;
  readonly isLocked: boolean;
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
      "kind": "ScalarField",
      "name": "isGuarded",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isLocked",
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

(node as any).hash = "575a00c47fec7339a0e40420851bc932";

export default node;
