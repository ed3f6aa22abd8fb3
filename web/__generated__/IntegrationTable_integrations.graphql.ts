/**
 * @generated SignedSource<<bbea84095838b742a7b4b300593e4821>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AlertRuleKind = "ASSIGNED" | "COMMENTED" | "ESCALATED" | "NEW" | "OVERDUE" | "REOPENED" | "SUPPLIER_DOWNGRADED" | "TAKEDOWN_MOVED";
export type IntegrationKind = "JIRA" | "SLACK" | "TEAMS" | "WEBHOOK";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type IntegrationTable_integrations$data = ReadonlyArray<{
  readonly company: {
    readonly name: string;
  } | null | undefined;
  readonly coversOrganisation: boolean;
  readonly host: string;
  readonly id: string;
  readonly isEnabled: boolean;
  readonly kind: IntegrationKind;
  readonly lastDeliveryAt: string | null | undefined;
  readonly name: string;
  readonly problem: string | null | undefined;
  readonly rules: ReadonlyArray<{
    readonly kinds: ReadonlyArray<AlertRuleKind>;
    readonly minSeverity: Severity;
  }>;
  readonly " $fragmentSpreads": FragmentRefs<"IntegrationDrawer_integration">;
  readonly " $fragmentType": "IntegrationTable_integrations";
}>;
export type IntegrationTable_integrations$key = ReadonlyArray<{
  readonly " $data"?: IntegrationTable_integrations$data;
  readonly " $fragmentSpreads": FragmentRefs<"IntegrationTable_integrations">;
}>;

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "IntegrationTable_integrations",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "kind",
      "storageKey": null
    },
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "host",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isEnabled",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "coversOrganisation",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "problem",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "lastDeliveryAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "AlertRule",
      "kind": "LinkedField",
      "name": "rules",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "kinds",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "minSeverity",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "IntegrationDrawer_integration"
    }
  ],
  "type": "Integration",
  "abstractKey": null
};
})();

(node as any).hash = "4d4b77d441401fba5ada489c72fd31cb";

export default node;
