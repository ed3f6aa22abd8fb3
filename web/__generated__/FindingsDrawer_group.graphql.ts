/**
 * @generated SignedSource<<bfbcf1fcb5751e722042beb381df9df5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CheckType = "BRAND_CHECK" | "DARK_WEB_CHECK" | "DISCOVERY_CHECK" | "OSINT_CHECK" | "RESEARCH_TEAM" | "VULNERABILITY_CHECK";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type FindingsDrawer_group$data = {
  readonly checkName: string;
  readonly checkType: CheckType;
  readonly description: string;
  readonly findings: ReadonlyArray<{
    readonly cves: ReadonlyArray<string>;
    readonly evidence: string;
    readonly foundAt: string;
    readonly isDisputed: boolean;
    readonly link: string | null | undefined;
    readonly severity: Severity;
    readonly subject: string;
    readonly uuid: string | null | undefined;
  }>;
  readonly isScored: boolean;
  readonly name: string;
  readonly severity: Severity;
  readonly solution: string;
  readonly " $fragmentType": "FindingsDrawer_group";
};
export type FindingsDrawer_group$key = {
  readonly " $data"?: FindingsDrawer_group$data;
  readonly " $fragmentSpreads": FragmentRefs<"FindingsDrawer_group">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "severity",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "FindingsDrawer_group",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "checkName",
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
      "name": "description",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "solution",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isScored",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SupplierFinding",
      "kind": "LinkedField",
      "name": "findings",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "uuid",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "subject",
          "storageKey": null
        },
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "evidence",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "cves",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "link",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "foundAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isDisputed",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "SupplierRiskGroup",
  "abstractKey": null
};
})();

(node as any).hash = "6c9cac5536cb1b3a5dcb547fac0545de";

export default node;
