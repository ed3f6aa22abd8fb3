/**
 * @generated SignedSource<<cd290331812469263a9dcb2b515e6813>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AlertRuleKind = "ASSIGNED" | "COMMENTED" | "ESCALATED" | "NEW" | "OVERDUE" | "REOPENED" | "SUPPLIER_DOWNGRADED" | "TAKEDOWN_MOVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type IntegrationDrawer_integration$data = {
  readonly host: string;
  readonly id: string;
  readonly isEnabled: boolean;
  readonly jira: {
    readonly email: string;
    readonly issueType: string;
    readonly projectKey: string;
    readonly site: string;
  } | null | undefined;
  readonly name: string;
  readonly rules: ReadonlyArray<{
    readonly kinds: ReadonlyArray<AlertRuleKind>;
    readonly minSeverity: Severity;
  }>;
  readonly " $fragmentType": "IntegrationDrawer_integration";
};
export type IntegrationDrawer_integration$key = {
  readonly " $data"?: IntegrationDrawer_integration$data;
  readonly " $fragmentSpreads": FragmentRefs<"IntegrationDrawer_integration">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "IntegrationDrawer_integration",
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
      "name": "name",
      "storageKey": null
    },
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
      "concreteType": "JiraProject",
      "kind": "LinkedField",
      "name": "jira",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "site",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "email",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "projectKey",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "issueType",
          "storageKey": null
        }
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
    }
  ],
  "type": "Integration",
  "abstractKey": null
};

(node as any).hash = "bce69312779a9ccc8b715e6a9814d7de";

export default node;
