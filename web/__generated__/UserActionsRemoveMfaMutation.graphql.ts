/**
 * @generated SignedSource<<4bbde808e6a8b4edf1cbdaf223dedf3b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type UserActionInput = {
  id: string;
};
export type UserActionsRemoveMfaMutation$variables = {
  input: UserActionInput;
};
export type UserActionsRemoveMfaMutation$data = {
  readonly userMfaRemove: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type UserActionsRemoveMfaMutation = {
  response: UserActionsRemoveMfaMutation$data;
  variables: UserActionsRemoveMfaMutation$variables;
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
    "concreteType": "UserPayload",
    "kind": "LinkedField",
    "name": "userMfaRemove",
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
    "name": "UserActionsRemoveMfaMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserActionsRemoveMfaMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "9c1374d11be76b313ef8dd8ba8ed03d0",
    "id": null,
    "metadata": {},
    "name": "UserActionsRemoveMfaMutation",
    "operationKind": "mutation",
    "text": "mutation UserActionsRemoveMfaMutation(\n  $input: UserActionInput!\n) {\n  userMfaRemove(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "daa67f2be182f9d38152f7cee83fb8ac";

export default node;
