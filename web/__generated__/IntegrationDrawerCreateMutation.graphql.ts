/**
 * @generated SignedSource<<19f1068119fecc5d17db89a843467051>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AlertRuleKind = "ASSIGNED" | "COMMENTED" | "ESCALATED" | "NEW" | "OVERDUE" | "REOPENED" | "SUPPLIER_DOWNGRADED" | "TAKEDOWN_MOVED";
export type IntegrationKind = "JIRA" | "SLACK" | "TEAMS" | "WEBHOOK";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type IntegrationCreateInput = {
  apiToken?: string | null | undefined;
  companyId?: string | null | undefined;
  coversOrganisation?: boolean | null | undefined;
  email?: string | null | undefined;
  isEnabled?: boolean | null | undefined;
  issueType?: string | null | undefined;
  kind: IntegrationKind;
  name: string;
  projectKey?: string | null | undefined;
  rules?: ReadonlyArray<AlertRuleInput> | null | undefined;
  url: string;
};
export type AlertRuleInput = {
  kinds: ReadonlyArray<AlertRuleKind>;
  minSeverity: Severity;
};
export type IntegrationDrawerCreateMutation$variables = {
  input: IntegrationCreateInput;
};
export type IntegrationDrawerCreateMutation$data = {
  readonly integrationCreate: {
    readonly signingSecret: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type IntegrationDrawerCreateMutation = {
  response: IntegrationDrawerCreateMutation$data;
  variables: IntegrationDrawerCreateMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "IntegrationSecretPayload",
    "kind": "LinkedField",
    "name": "integrationCreate",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "signingSecret",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "IntegrationDrawerCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "IntegrationDrawerCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "3f677a7ea5567e1ad7d9360095cc911d",
    "id": null,
    "metadata": {},
    "name": "IntegrationDrawerCreateMutation",
    "operationKind": "mutation",
    "text": "mutation IntegrationDrawerCreateMutation(\n  $input: IntegrationCreateInput!\n) {\n  integrationCreate(input: $input) {\n    signingSecret\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "326cc994e7a53d9a077d79d117812df3";

export default node;
