/**
 * @generated SignedSource<<068df8e5f8fed3c11031a2e9c322c45c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LeadFieldMode = "HIDDEN" | "OPTIONAL" | "REQUIRED";
export type LeadFormCreateInput = {
  allowedOrigins?: ReadonlyArray<string> | null | undefined;
  branding?: LeadFormBrandingInput | null | undefined;
  companyId?: string | null | undefined;
  consentText?: string | null | undefined;
  fields?: LeadFormFieldsInput | null | undefined;
  isEnabled?: boolean | null | undefined;
  name: string;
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
export type NewFormDialogMutation$variables = {
  input: LeadFormCreateInput;
};
export type NewFormDialogMutation$data = {
  readonly leadFormCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type NewFormDialogMutation = {
  response: NewFormDialogMutation$data;
  variables: NewFormDialogMutation$variables;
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
    "name": "leadFormCreate",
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
    "name": "NewFormDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewFormDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f6e414f687111934f08983bb90974d7c",
    "id": null,
    "metadata": {},
    "name": "NewFormDialogMutation",
    "operationKind": "mutation",
    "text": "mutation NewFormDialogMutation(\n  $input: LeadFormCreateInput!\n) {\n  leadFormCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "ef1ba843aa6d7ded7f7f0b8129ff0ada";

export default node;
