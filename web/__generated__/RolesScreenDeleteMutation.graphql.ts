/**
 * @generated SignedSource<<1f429585808a03ab0d97691445a130c1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RoleDeleteInput = {
  id: string;
};
export type RolesScreenDeleteMutation$variables = {
  input: RoleDeleteInput;
};
export type RolesScreenDeleteMutation$data = {
  readonly roleDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type RolesScreenDeleteMutation = {
  response: RolesScreenDeleteMutation$data;
  variables: RolesScreenDeleteMutation$variables;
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
    "name": "roleDelete",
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
    "name": "RolesScreenDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "RolesScreenDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "9d84e9495851f47a56414d3fb5cf4805",
    "id": null,
    "metadata": {},
    "name": "RolesScreenDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation RolesScreenDeleteMutation(\n  $input: RoleDeleteInput!\n) {\n  roleDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8030af095d9fdca807dfa83831ddb416";

export default node;
