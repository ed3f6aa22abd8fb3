/**
 * @generated SignedSource<<cc389444a04d84ea11bb2f63d8da8a2d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LeadFieldMode = "HIDDEN" | "OPTIONAL" | "REQUIRED";
export type LeadFormUpdateInput = {
  allowedOrigins?: ReadonlyArray<string> | null | undefined;
  branding?: LeadFormBrandingInput | null | undefined;
  consentText?: string | null | undefined;
  fields?: LeadFormFieldsInput | null | undefined;
  id: string;
  isEnabled?: boolean | null | undefined;
  name?: string | null | undefined;
  recipients?: ReadonlyArray<string> | null | undefined;
};
export type LeadFormBrandingInput = {
  buttonLabel: string;
  heading: string;
  introduction: string;
  isDark: boolean;
  showsLogo: boolean;
  thankYou: string;
};
export type LeadFormFieldsInput = {
  companyName: LeadFieldMode;
  domain: LeadFieldMode;
  telephone: LeadFieldMode;
};
export type LeadFormDrawerUpdateMutation$variables = {
  input: LeadFormUpdateInput;
};
export type LeadFormDrawerUpdateMutation$data = {
  readonly leadFormUpdate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type LeadFormDrawerUpdateMutation = {
  response: LeadFormDrawerUpdateMutation$data;
  variables: LeadFormDrawerUpdateMutation$variables;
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
    "concreteType": "LeadFormPayload",
    "kind": "LinkedField",
    "name": "leadFormUpdate",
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
    "name": "LeadFormDrawerUpdateMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "LeadFormDrawerUpdateMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1c12371ad954b24815c42d051c49a27a",
    "id": null,
    "metadata": {},
    "name": "LeadFormDrawerUpdateMutation",
    "operationKind": "mutation",
    "text": "mutation LeadFormDrawerUpdateMutation(\n  $input: LeadFormUpdateInput!\n) {\n  leadFormUpdate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "372e48376d3b05d79a67cd0252e9d68e";

export default node;
