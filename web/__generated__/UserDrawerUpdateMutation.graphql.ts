/**
 * @generated SignedSource<<3966a1f268a3097573673a2a43a30370>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type UserUpdateInput = {
  email?: string | null | undefined;
  firstName?: string | null | undefined;
  id: string;
  isMfaRequired?: boolean | null | undefined;
  isPasswordChangeRequired?: boolean | null | undefined;
  lastName?: string | null | undefined;
  mobile?: string | null | undefined;
  roles?: ReadonlyArray<string> | null | undefined;
  telephone?: string | null | undefined;
};
export type UserDrawerUpdateMutation$variables = {
  input: UserUpdateInput;
};
export type UserDrawerUpdateMutation$data = {
  readonly userUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type UserDrawerUpdateMutation = {
  response: UserDrawerUpdateMutation$data;
  variables: UserDrawerUpdateMutation$variables;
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
    "name": "userUpdate",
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
    "name": "UserDrawerUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "UserDrawerUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f2c82dc33af6216e5b2f875b80817f10",
    "id": null,
    "metadata": {},
    "name": "UserDrawerUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation UserDrawerUpdateMutation(\n  $input: UserUpdateInput!\n) {\n  userUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "fb206ed5ed49d0aeac65016fecaef89e";

export default node;
