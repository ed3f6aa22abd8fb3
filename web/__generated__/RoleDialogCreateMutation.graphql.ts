/**
 * @generated SignedSource<<1e036e05e56b9c03a32146a63ec243b5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RoleReach = "ALL" | "COMPANY" | "NONE" | "ORGANISATION" | "SELF";
export type RoleCreateInput = {
  name: string;
  permissions: ReadonlyArray<string>;
  reach: RoleReach;
};
export type RoleDialogCreateMutation$variables = {
  input: RoleCreateInput;
};
export type RoleDialogCreateMutation$data = {
  readonly roleCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type RoleDialogCreateMutation = {
  response: RoleDialogCreateMutation$data;
  variables: RoleDialogCreateMutation$variables;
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
    "concreteType": "RolePayload",
    "kind": "LinkedField",
    "name": "roleCreate",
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
    "name": "RoleDialogCreateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RoleDialogCreateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b8e108202633df1b5f4a812d5ac95f70",
    "id": null,
    "metadata": {},
    "name": "RoleDialogCreateMutation",
    "operationKind": "mutation",
    "text": "mutation RoleDialogCreateMutation(\n  $input: RoleCreateInput!\n) {\n  roleCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b7269687118cd165f58684d551947a93";

export default node;
