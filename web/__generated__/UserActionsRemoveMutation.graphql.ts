/**
 * @generated SignedSource<<7a655559065e1f3295d12d19bf7b8f8d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type UserActionInput = {
  id: string;
};
export type UserActionsRemoveMutation$variables = {
  input: UserActionInput;
};
export type UserActionsRemoveMutation$data = {
  readonly userDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type UserActionsRemoveMutation = {
  response: UserActionsRemoveMutation$data;
  variables: UserActionsRemoveMutation$variables;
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
    "concreteType": "UserDeletePayload",
    "kind": "LinkedField",
    "name": "userDelete",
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
    "name": "UserActionsRemoveMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserActionsRemoveMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "7e412213846f91a0ad6f06ab89a29bf7",
    "id": null,
    "metadata": {},
    "name": "UserActionsRemoveMutation",
    "operationKind": "mutation",
    "text": "mutation UserActionsRemoveMutation(\n  $input: UserActionInput!\n) {\n  userDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "4feef2f9adc6fd47a2eaa5d62e0477a8";

export default node;
