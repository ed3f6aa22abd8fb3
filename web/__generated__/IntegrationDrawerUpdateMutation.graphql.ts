/**
 * @generated SignedSource<<15d4d735d64477e4bad260977a32e7b8>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AlertRuleKind = "ASSIGNED" | "COMMENTED" | "ESCALATED" | "NEW" | "OVERDUE" | "REOPENED" | "SUPPLIER_DOWNGRADED" | "TAKEDOWN_MOVED";
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
export type IntegrationUpdateInput = {
  apiToken?: string | null | undefined;
  email?: string | null | undefined;
  id: string;
  isEnabled?: boolean | null | undefined;
  issueType?: string | null | undefined;
  name?: string | null | undefined;
  projectKey?: string | null | undefined;
  rules?: ReadonlyArray<AlertRuleInput> | null | undefined;
  url?: string | null | undefined;
};
export type AlertRuleInput = {
  kinds: ReadonlyArray<AlertRuleKind>;
  minSeverity: Severity;
};
export type IntegrationDrawerUpdateMutation$variables = {
  input: IntegrationUpdateInput;
};
export type IntegrationDrawerUpdateMutation$data = {
  readonly integrationUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type IntegrationDrawerUpdateMutation = {
  response: IntegrationDrawerUpdateMutation$data;
  variables: IntegrationDrawerUpdateMutation$variables;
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
    "concreteType": "IntegrationPayload",
    "kind": "LinkedField",
    "name": "integrationUpdate",
    "plural": false,
    "selections": [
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
    "name": "IntegrationDrawerUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "IntegrationDrawerUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "bc65b5fb2376b112050e8b3db024f6f0",
    "id": null,
    "metadata": {},
    "name": "IntegrationDrawerUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation IntegrationDrawerUpdateMutation(\n  $input: IntegrationUpdateInput!\n) {\n  integrationUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d6b08f0cf8d8da3ac9b2e7c3c7dd9512";

export default node;
