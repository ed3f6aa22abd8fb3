/**
 * @generated SignedSource<<a78f5a24d94e8dfc08e66066ea0e9f91>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PolicyWithdrawInput = {
  id: string;
};
export type PoliciesScreenWithdrawMutation$variables = {
  input: PolicyWithdrawInput;
};
export type PoliciesScreenWithdrawMutation$data = {
  readonly policyWithdraw: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type PoliciesScreenWithdrawMutation = {
  response: PoliciesScreenWithdrawMutation$data;
  variables: PoliciesScreenWithdrawMutation$variables;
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
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "policyWithdraw",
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
    "name": "PoliciesScreenWithdrawMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "PoliciesScreenWithdrawMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "cbc8379c70bd97c4e0a2f8d2e7ba3675",
    "id": null,
    "metadata": {},
    "name": "PoliciesScreenWithdrawMutation",
    "operationKind": "mutation",
    "text": "mutation PoliciesScreenWithdrawMutation(\n  $input: PolicyWithdrawInput!\n) {\n  policyWithdraw(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "06bd32f1067e087483bfb596354f3ccb";

export default node;
